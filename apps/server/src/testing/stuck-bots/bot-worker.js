// Stands in for the built worker: every bot that is asked here blocks its thread for good.
export default () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
