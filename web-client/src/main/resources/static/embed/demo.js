// All that a page needs to give its boards counters, buttons and a win panel.

const panel = document.querySelector('dialog');

for (const section of document.querySelectorAll('section')) {
  const board = section.querySelector('match-board');
  let saved;

  const count = () => {
    for (const counter of section.querySelectorAll('[data-output]')) {
      const {output, outOf} = counter.dataset;
      const value = board.output(output);
      counter.textContent = outOf === undefined
        ? value.toLocaleString('en')
        : `${Math.min(value, board.outOf(output))}/${board.outOf(output)}`;
    }
  };

  const act = action => {
    if (action === 'save') {
      saved = board.save();
      section.querySelector('[data-action=restore]').disabled = false;
    } else if (action === 'restore') {
      board.restore(saved);
    } else {
      board[action]();
    }
    // Pause and Resume take each other's place, so the keyboard's focus must follow.
    const next = {pause: 'resume', resume: 'pause'}[action];
    if (next) section.querySelector(`[data-action=${next}]`).focus();
  };

  const end = event => {
    panel.className = board.goalsMet ? 'won' : 'lost';
    panel.querySelector('h2').textContent = event.type;
    panel.querySelector('b').textContent = board.score.toLocaleString('en');
    panel.onclose = () => {
      act('restart');
      board.focus();
    };
    panel.showModal();
  };

  board.addEventListener('change', count);
  board.addEventListener('Level Complete', end);
  board.addEventListener('Out of Moves', end);
  for (const button of section.querySelectorAll('[data-action]')) {
    button.addEventListener('click', () => act(button.dataset.action));
  }
  if (!board.error) count();
}
