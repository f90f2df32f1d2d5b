// Each helper that starts something takes the running test first, and undoes its work when that test ends.
export { onCleanup, temporaryDirectory } from "./cleanup.mjs";
export { connect } from "./client.mjs";
export { get } from "./http.mjs";
export { createHome, runKalah, startKalah } from "./kalah.mjs";
export { programPath, repositoryRoot, startProcess } from "./process.mjs";
export { startProxy } from "./proxy.mjs";
export { lookUp, playMove, playMoves, playToEnd, positionOf, seatOf, seededRandom, startGame } from "./rooms.mjs";
export { assertMatchesSchema } from "./schema.mjs";
export { startServer } from "./server.mjs";
export { until } from "./until.mjs";
