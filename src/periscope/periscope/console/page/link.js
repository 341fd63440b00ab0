// The socket to xr_bridge. It reconnects by itself, and skips messages that the page is too slow to show.

/**
 * @param {Record<string, (fields: object, picture: ImageBitmap | null) => void>} handlers by message type
 * @param {() => void} onOpen
 * @param {() => void} onClosed
 */
export function connect(handlers, onOpen, onClosed) {
  const socket = new WebSocket(`ws://${location.host}/socket`);
  const waiting = new Map();
  let busy = false;

  async function showWaiting() {
    busy = true;
    try {
      for (const [type, { fields, bytes }] of waiting) {
        waiting.delete(type);
        const picture = bytes.length ? await createImageBitmap(new Blob([bytes])) : null;
        if (socket.readyState === WebSocket.OPEN) handlers[type]?.(fields, picture);
        picture?.close();
      }
    } finally {
      busy = false;
    }
  }

  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => {
    const length = new DataView(data).getUint32(0, true);
    const fields = JSON.parse(new TextDecoder().decode(new Uint8Array(data, 4, length)));
    waiting.set(fields.type, { fields, bytes: new Uint8Array(data, 4 + length) });
    if (!busy) showWaiting();
  };
  socket.onopen = onOpen;
  socket.onclose = () => {
    onClosed();
    setTimeout(() => connect(handlers, onOpen, onClosed), 1000);
  };
}
