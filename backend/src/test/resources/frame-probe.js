// For SpeedBenchmark: times the page's script frame by frame, and counts its drawing. Runs before the page's own script.
(() => {
  let spent = 0, strokes = 0, depth = 0;
  const wrappers = new WeakMap();

  function timed(task) {
    if (typeof task !== 'function') return task;
    if (!wrappers.has(task)) {
      wrappers.set(task, function (...values) {
        const start = performance.now();
        depth++;
        try {
          return task.apply(this, values);
        } finally {
          if (--depth === 0) spent += performance.now() - start;
        }
      });
    }
    return wrappers.get(task);
  }

  function intercept(owner, name, change) {
    const original = owner[name];
    owner[name] = function (...values) { return original.apply(this ?? window, change(values)); };
  }

  const nextFrame = requestAnimationFrame.bind(window);
  for (const [owner, name] of [[window, 'requestAnimationFrame'], [window, 'setTimeout'], [Promise.prototype, 'then'],
    [EventTarget.prototype, 'addEventListener'], [EventTarget.prototype, 'removeEventListener']]) {
    intercept(owner, name, values => values.map(timed));
  }
  window.ResizeObserver = class extends ResizeObserver {
    constructor(task) { super(timed(task)); }
  };
  const finish = Object.getOwnPropertyDescriptor(Animation.prototype, 'onfinish');
  Object.defineProperty(Animation.prototype, 'onfinish', {...finish, set(task) { finish.set.call(this, timed(task)); }});
  for (const name of ['clearRect', 'drawImage', 'fill', 'stroke', 'fillText']) {
    intercept(CanvasRenderingContext2D.prototype, name, values => (strokes++, values));
  }

  // Records frames until the function that it returns is called, which gives each one's milliseconds and canvas calls.
  window.recordFrames = () => {
    const frames = [];
    let recording = true;
    spent = strokes = 0;
    nextFrame(function closeFrame() {
      if (!recording) return;
      frames.push([spent, strokes]);
      spent = strokes = 0;
      nextFrame(closeFrame);
    });
    return () => (recording = false, frames);
  };
})();
