// The WebSocket to the table, which comes back by itself when it drops.

/**
 * @typedef {{kind: string, facts: Record<string, unknown>, text: string, at: number, lasts: number}} Cue
 * @typedef {{ruling: boolean, at: string | null, form: string | null, things: string[], tools: string, menu: string}} Desk
 * @typedef {{type: "ping", thing: string, name: string}} Ping
 * @typedef {{type: "frame", step: number, seat: string | null, draft: string[], speed: string | null,
 *   joining: boolean, table: string, log: string, cues: Cue[], follow: string | null,
 *   desk: Desk, armed: boolean | null}} Frame
 * @typedef {{type: "refused" | "shut", status: number, text: string}} Refusal
 * @typedef {{frame: (frame: Frame) => void, refused: (refusal: Refusal) => void,
 *   ping: (ping: Ping) => void, offline: (why: string) => void}} Ears
 */

const LONGEST_WAIT = 5000;

/** @param {Ears} ears @returns {(message: object) => boolean} Sends a message, and says whether it could. */
export function connect(ears) {
  /** @type {WebSocket} */
  let socket;
  let failures = 0;
  let shut = false;

  function open() {
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${location.pathname}/live`);
    // The token lives in the address's fragment, which a browser never sends, in a request or as a referrer.
    socket.onopen = () => socket.send(JSON.stringify({ token: location.hash.slice(1) || null }));
    socket.onmessage = (event) => {
      /** @type {Frame | Ping | Refusal} */
      const message = JSON.parse(event.data);
      if (message.type === "frame") {
        failures = 0;
        ears.frame(message);
      } else if (message.type === "ping") {
        ears.ping(message);
      } else {
        shut = message.type === "shut";
        ears.refused(message);
      }
    };
    socket.onclose = () => {
      if (shut) return;
      ears.offline("Offline. Reconnecting…");
      setTimeout(open, Math.min(LONGEST_WAIT, 250 * 2 ** failures++));
    };
  }

  open();
  return (message) => {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  };
}
