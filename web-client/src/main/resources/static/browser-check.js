// Covers the page with a notice if the browser lacks something that the game or the admin's site uses.
// It runs before start.js, and is written in ES5 so that any browser can run it.
(function () {
  function supports(condition) {
    return window.CSS && CSS.supports && CSS.supports(condition);
  }

  function isRecentEnough() {
    return supports('selector(:has(a))')
      && supports('(color: color-mix(in srgb, red, blue))')
      && 'inert' in document.documentElement
      && window.AbortSignal && AbortSignal.timeout
      && window.HTMLDialogElement
      && CanvasRenderingContext2D.prototype.roundRect;
  }

  function explain(notice) {
    var request = new XMLHttpRequest();
    request.open('GET', 'messages/game.json');
    request.onload = function () {
      var file = JSON.parse(request.responseText);
      notice.lang = file.language;
      notice.textContent = file.messages['browser.tooOld'];
    };
    request.send();
  }

  if (isRecentEnough()) return;
  var style = document.head.appendChild(document.createElement('link'));
  style.rel = 'stylesheet';
  style.href = 'style/unsupported.css';
  document.body.innerHTML = '<main class="unsupported"><p role="alert"></p></main>';
  explain(document.querySelector('.unsupported p'));
})();
