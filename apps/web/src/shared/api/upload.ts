/** Like `fetch`, which cannot tell how much of a body has gone. */
export function upload(
  url: string,
  { headers, file, signal }: { headers: Headers; file: Blob; signal: AbortSignal },
  onProgress: (fraction: number) => void,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', url);
    headers.forEach((value, name) => request.setRequestHeader(name, value));
    request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(total ? loaded / total : 0));
    request.addEventListener('loadend', () =>
      request.status === 0
        ? reject(new Error('The upload was cut off.'))
        : resolve(new Response(request.responseText || null, { status: request.status })),
    );
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}
