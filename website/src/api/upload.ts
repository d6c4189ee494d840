/** Like fetch, which cannot report how much of a body has gone out. */
export function upload(
  url: string,
  { method = 'POST', headers, body, signal }: RequestInit & { headers: Headers },
  onProgress: (share: number) => void,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, url);
    headers.forEach((value, name) => request.setRequestHeader(name, value));
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onload = () => {
      const { responseText, status, statusText } = request;
      const type = request.getResponseHeader('Content-Type') ?? '';
      resolve(new Response(responseText || null, { status, statusText, headers: { 'Content-Type': type } }));
    };
    request.onerror = request.onabort = reject;
    signal?.addEventListener('abort', () => request.abort());
    request.send(body as XMLHttpRequestBodyInit);
  });
}
