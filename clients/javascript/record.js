// Records a run that was executed here: node record.js PIPELINE DAY VERSION [KEY]
import { randomUUID } from "node:crypto";
import { call, ledger } from "./ledger.js";

const [pipeline, day, version, key] = process.argv.slice(2);
const run = { source: "node", externalId: randomUUID(), pipeline, intervalStart: day, key, code: { version } };
const report = (fields) =>
  call(ledger, "ReportRuns", {
    runs: [{ ...run, ...fields }],
    definitions: [{ name: pipeline, schedule: "@daily", dynamicKeys: Boolean(key) }],
  });

await report({ state: "RUN_STATE_RUNNING", startedAt: new Date().toISOString() });
let state = "RUN_STATE_FAILED";
try {
  console.log(`loading ${day}`); // The job goes here.
  state = "RUN_STATE_SUCCEEDED";
} finally {
  const { runIds } = await report({ state, endedAt: new Date().toISOString() });
  console.log(`recorded as run ${runIds[0]}`);
}
