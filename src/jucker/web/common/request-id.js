// Names a request, so that the app takes it once however often it is sent.

export const requestId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
