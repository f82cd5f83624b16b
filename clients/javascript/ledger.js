// The ledger's stubs, made from the protos as the program starts.
import { fileURLToPath } from "node:url";
import grpc from "@grpc/grpc-js";
import protoLoader from "@grpc/proto-loader";

const protos = protoLoader.loadSync(["run_ledger/v1/ledger.proto", "run_ledger/v1/worker.proto"], {
  includeDirs: [fileURLToPath(new URL("../../proto", import.meta.url))],
  longs: Number, // Fences and microseconds stay below 2^53.
  enums: String,
  defaults: true,
});
const { LedgerService, WorkerService } = grpc.loadPackageDefinition(protos).run_ledger.v1;

const address = process.env.RUN_LEDGER_ADDRESS ?? "127.0.0.1:7411";
const isLocal = /^(127\.0\.0\.1|localhost|\[::1\]):\d+$/.test(address);
const credentials = isLocal ? grpc.credentials.createInsecure() : grpc.credentials.createSsl();
const options = { "grpc.enable_http_proxy": Number(!isLocal), "grpc.max_reconnect_backoff_ms": 1000 };

export const ledger = new LedgerService(address, credentials, options);
export const workers = new WorkerService(address, credentials, options);
export const isOutage = ({ code }) =>
  ["UNAVAILABLE", "CANCELLED", "INTERNAL", "RESOURCE_EXHAUSTED"].includes(grpc.status[code]);

export const metadata = new grpc.Metadata();
if (process.env.RUN_LEDGER_TOKEN) metadata.set("authorization", `Bearer ${process.env.RUN_LEDGER_TOKEN}`);

export function call(stub, method, request) {
  return new Promise((resolve, reject) =>
    stub[method](request, metadata, (error, response) => (error ? reject(error) : resolve(response))),
  );
}
