// Which of a browser's visible pages may hold a stream. Over HTTP/1.1 it allows a site six
// connections in all, so the three pages used last have streams, and the rest is kept for requests.
// No page waits on another: one that dies without a word only leaves some others asking for news.

const STREAMS = 3;
const me = Math.random();
const channel = new BroadcastChannel("turns");
const ahead = new Set(); // The visible pages that were used since this one was.

export const hasTurn = () => ahead.size < STREAMS;

export function takeTurns(changed) {
  function announce() {
    ahead.clear();
    channel.postMessage({ page: me, visible: !document.hidden });
    changed();
  }
  channel.onmessage = ({ data: { page, visible } }) => {
    if (visible) ahead.add(page);
    else ahead.delete(page);
    changed();
  };
  document.addEventListener("visibilitychange", announce); // Closing a page hides it first.
  for (const use of ["focus", "submit"]) addEventListener(use, announce);
  announce();
}
