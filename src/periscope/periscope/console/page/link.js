// The socket to xr_bridge. It reconnects by itself.

/** @import { Command, Message } from "./protocol.js" */

const PROTOCOL = 1;
const RETRY_MS = 1000;

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;

  /**
   * @param {(message: Message, picture: Blob) => void} onMessage
   * @param {(reason: string) => void} onClosed
   */
  constructor(onMessage, onClosed) {
    const connect = () => {
      const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/socket`);
      let reason = "trying again";
      socket.binaryType = "arraybuffer";
      socket.onmessage = ({ data }) => {
        const length = new DataView(data).getUint32(0, true);
        const message = JSON.parse(new TextDecoder().decode(new Uint8Array(data, 4, length)));
        if (message.protocol === PROTOCOL) return onMessage(message, new Blob([new Uint8Array(data, 4 + length)]));
        reason = "the bridge is of another version, so reload this page";
        socket.close();
      };
      socket.onclose = () => {
        onClosed(reason);
        setTimeout(connect, RETRY_MS);
      };
      this.#socket = socket;
    };
    connect();
  }

  /** @param {Command} command @returns {boolean} whether it went */
  send(command) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(command));
    return true;
  }
}

/** Decodes one picture at a time, and skips those that the page is too slow to show.
 * @template Fields */
export class Decoder {
  /** @type {[Fields, Blob] | undefined} */
  #waiting;
  #busy = false;

  /** @param {(fields: Fields, bitmap: ImageBitmap, blob: Blob) => void} show */
  constructor(show) {
    this.show = show;
  }

  /** @param {Fields} fields @param {Blob} blob */
  async offer(fields, blob) {
    this.#waiting = [fields, blob];
    if (this.#busy) return;
    this.#busy = true;
    try {
      while (this.#waiting) {
        const [next, bytes] = this.#waiting;
        this.#waiting = undefined;
        // A damaged picture is passed over, and the silence is reported.
        const bitmap = await createImageBitmap(bytes).catch(() => null);
        if (bitmap) this.show(next, bitmap, bytes);
      }
    } finally {
      this.#busy = false;
    }
  }
}
