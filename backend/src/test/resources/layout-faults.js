// Lists the controls and texts that a visitor cannot see whole: those that are cut off, stick out of the box that is
// painted behind them, lie outside the screen's safe area, or overlap another. What can be scrolled to counts as seen,
// and so does a text that ends in an ellipsis. Only the open dialog counts while there is one.
async () => {
  const SLACK = 1;
  // Round buttons may touch at the corners of their boxes.
  const OVERLAP = 4;
  const CONTROLS = 'button, input, select, textarea, a[href]';
  const AXES = [
    {from: 'left', to: 'right', overflow: 'overflowX', seen: 'clientWidth', whole: 'scrollWidth', scrolled: 'scrollLeft'},
    {from: 'top', to: 'bottom', overflow: 'overflowY', seen: 'clientHeight', whole: 'scrollHeight', scrolled: 'scrollTop'},
  ];

  const name = element => [element.localName, ...element.classList].join('.');
  const excess = (inner, outer, {from, to}) => Math.max(outer[from] - inner[from], inner[to] - outer[to]);
  const isPainted = style => style.backgroundImage !== 'none' || style.backgroundColor !== 'rgba(0, 0, 0, 0)';

  function safeArea() {
    const probe = document.body.appendChild(document.createElement('div'));
    probe.style.cssText = 'all: initial; position: fixed; inset: '
      + ['top', 'right', 'bottom', 'left'].map(side => `env(safe-area-inset-${side})`).join(' ');
    const box = probe.getBoundingClientRect();
    probe.remove();
    return box;
  }

  /** False also for what is clipped away on purpose, for screen readers or until it has the focus. */
  function isShown(element) {
    for (let part = element; part; part = part.parentElement) {
      if (getComputedStyle(part).clipPath === 'inset(50%)') return false;
    }
    return element.checkVisibility({visibilityProperty: true, opacityProperty: true, contentVisibilityAuto: true});
  }

  function controls(root) {
    return [...root.querySelectorAll(CONTROLS)].filter(isShown).flatMap(element => [...element.getClientRects()].map(box =>
      ({label: name(element), element, holder: element.parentElement, box: box.toJSON()})));
  }

  /** One for each line. A line's box is higher than its letters, so only its middle counts. */
  function texts(root) {
    const lines = [], range = document.createRange(), nodes = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; node = nodes.nextNode();) {
      const element = node.parentElement;
      if (!node.data.trim() || !isShown(element)) continue;
      range.selectNode(node);
      for (const {left, right, top, bottom, width, height} of range.getClientRects()) {
        const box = {left, right, top: top + height / 4, bottom: bottom - height / 4};
        if (width > 0) lines.push({label: `"${node.data.trim().slice(0, 30)}"`, element, holder: element, box});
      }
    }
    return lines;
  }

  /** Follows a thing outwards along one axis. Notes the layer that it moves with, and trims what an ellipsis hides. */
  function cut(thing, axis, screen) {
    // A badge or a ribbon is put over an edge on purpose.
    let placed = thing.holder !== thing.element && getComputedStyle(thing.element).position === 'absolute';
    for (let holder = thing.holder; holder; holder = holder.parentElement) {
      const style = getComputedStyle(holder), box = holder.getBoundingClientRect();
      if (['inline', 'contents'].includes(style.display)) continue;
      const isPage = holder === document.documentElement;
      if (['auto', 'scroll', isPage && 'visible'].includes(style[axis.overflow]) && holder[axis.whole] > holder[axis.seen]) {
        thing.layer ??= holder;
        const start = isPage ? box[axis.from] : box[axis.from] - holder[axis.scrolled];
        return thing.box[axis.from] < start - SLACK ? `lies before the start of ${name(holder)}` : null;
      }
      if (excess(thing.box, box, axis) > SLACK) {
        if (style.textOverflow === 'ellipsis' && axis.to === 'right') thing.box.right = box.right;
        else if (style[axis.overflow] !== 'visible') return `is cut off by ${name(holder)}`;
        else if (!placed && isPainted(style)) return `sticks out of ${name(holder)}`;
      }
      // A sticky bar and a passing notice are meant to lie over the page.
      if (style.position === 'sticky' || (style.position === 'fixed' && holder.role === 'status')) thing.layer ??= holder;
      if (style.position === 'fixed') break;
      placed ||= style.position === 'absolute';
    }
    return excess(thing.box, screen, axis) > SLACK ? 'is outside the safe area' : null;
  }

  function overlap(one, other) {
    return one.layer === other.layer
      && !one.element.contains(other.element) && !other.element.contains(one.element)
      && (one.element.closest(CONTROLS) ?? one) !== other.element.closest(CONTROLS)
      && AXES.every(({from, to}) => Math.min(one.box[to], other.box[to]) - Math.max(one.box[from], other.box[from]) > OVERLAP);
  }

  await document.fonts.ready;
  document.getAnimations().filter(motion => motion.effect.getComputedTiming().endTime < Infinity).forEach(motion => motion.finish());
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const things = [...controls(root), ...texts(root)], screen = safeArea(), faults = new Set();
  for (const thing of things) {
    AXES.map(axis => cut(thing, axis, screen)).filter(Boolean).forEach(fault => faults.add(`${thing.label} ${fault}`));
  }
  things.forEach((one, index) => things.slice(index + 1).filter(other => overlap(one, other))
    .forEach(other => faults.add(`${one.label} overlaps ${other.label}`)));
  return [...faults];
}
