/** Runs before the page, and watches it from outside: the page has no hook for tests. */

globalThis.probes = { python: null, memory: null, pictures: [], frames: 0 };

const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
  const made = await instantiate(...given);
  probes.memory = made.instance.exports.memory;
  return made;
};

// A step that sleeps for no time has just drawn, so after a sleep it marks a new frame.
function countingFrames(step) {
  let lastSleepMs = 1;
  return (nowMs) => {
    const sleepMs = step(nowMs);
    if (lastSleepMs && !sleepMs) probes.frames++;
    lastSleepMs = sleepMs;
    return sleepMs;
  };
}

let load;
Object.defineProperty(globalThis, "loadMicroPython", {
  set(original) {
    load = original;
  },
  get: () => async (options) => {
    const python = await load(options);
    probes.python = python;
    const pyimport = (name) => {
      const module = python.pyimport(name);
      return name === "layer.pico"
        ? { switch_on: () => countingFrames(module.switch_on()) }
        : module;
    };
    return { ...python, pyimport };
  },
});

probes.heapBytes = () => {
  probes.python.runPython("from layer.pico import gc; gc.collect()"); // as the call ends
  return probes.python.pyimport("layer.pico").gc.mem_alloc();
};
