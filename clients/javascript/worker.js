// A worker with one slot: node worker.js PIPELINE VERSION [KEY...]. See docs/reference/worker-protocol.md.
import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { call, isOutage, metadata, workers } from "./ledger.js";

// The job goes here. It must stop when the signal says so. `key` is undefined if the pipeline has none.
async function job(start, key, params, signal) {
  await sleep(Number(params.milliseconds ?? 0), null, { signal });
  return { day: start.toISOString().slice(0, 10), key };
}

const [pipeline, version, ...keys] = process.argv.slice(2);
const workerId = randomUUID();
const attempts = new Map(); // By fence, from its assignment until its result is acknowledged.
const nowUs = () => Math.round(performance.now() * 1000);
const running = () => [...attempts.keys()].filter((fence) => !attempts.get(fence).result);
let stream;

function send(message) {
  stream?.write({ ...message, renew: running(), sent: nowUs() });
}

function connect() {
  stream = workers.Work(metadata);
  stream.on("data", hear);
  stream.on("error", (error) => {
    if (!isOutage(error)) throw error;
  });
  stream.on("status", () => {
    stream = null;
    setTimeout(connect, 500);
  });
  const held = [...attempts.keys()];
  const grantedAtUs = held.map((fence) => attempts.get(fence).grant.grantedAtUs);
  send({
    hello: { workerId, host: hostname(), slots: 1, held, grantedAtUs },
    offer: { code: [{ code: { version }, pipelines: [pipeline], jobs: { [pipeline]: { keyed: keys.length > 0 } } }] },
    results: [...attempts.values()].flatMap((attempt) => attempt.result ?? []),
    credits: Math.max(1 - running().length, 0),
  });
}

function hear({ heard, acknowledged, grants, stop }) {
  for (const fence of acknowledged) attempts.delete(fence);
  for (const grant of grants) for (const assignment of grant.assignments) start(grant, assignment, heard);
  for (const fence of stop) attempts.get(fence)?.stopper.abort("OUTCOME_STOPPED");
  // Every message sent since an attempt arrived has renewed it.
  for (const attempt of attempts.values()) if (heard > attempt.startedUs) attempt.renewedUs = heard;
}

async function start(grant, { fence, intervalStartUs, key }, heard) {
  const attempt = { grant, stopper: new AbortController(), startedUs: nowUs(), renewedUs: heard };
  attempts.set(fence, attempt);
  const { signal } = attempt.stopper;
  try {
    enforceDeadlines(attempt);
    signal.throwIfAborted();
    const params = JSON.parse(grant.paramsJson || "{}");
    const output = await job(new Date(intervalStartUs / 1000), key || undefined, params, signal);
    attempt.result = { fence, outcome: "OUTCOME_SUCCEEDED", details: { outputJson: JSON.stringify(output) } };
  } catch (error) {
    console.error(error);
    attempt.result = { fence, outcome: signal.reason ?? "OUTCOME_FAILED" };
  }
  send({ results: [attempt.result], credits: 1 });
}

function enforceDeadlines({ grant, stopper, startedUs, renewedUs }) {
  if (nowUs() > renewedUs + 0.9 * grant.leaseTimeoutUs) stopper.abort("OUTCOME_LOST");
  if (grant.timeoutUs && nowUs() > startedUs + grant.timeoutUs) stopper.abort("OUTCOME_TIMED_OUT");
}

await call(workers, "RegisterPipelines", { definitions: [{ name: pipeline, schedule: "@daily", keys }] });
connect();
setInterval(() => send({}), 1000); // Also when idle, since a new lease counts from the last message.
setInterval(() => attempts.forEach(enforceDeadlines), 100);
