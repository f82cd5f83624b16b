// Records a run that was executed here: node record.js PIPELINE DAY VERSION
import { randomUUID } from "node:crypto";
import { call, ledger } from "./ledger.js";

const [pipeline, day, version] = process.argv.slice(2);
const run = { source: "node", externalId: randomUUID(), pipeline, intervalStart: day, code: { version } };
const report = (fields) =>
  call(ledger, "ReportRuns", {
    runs: [{ ...run, ...fields }],
    definitions: [{ name: pipeline, schedule: "@daily" }],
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
