/** For when no page can be rendered, such as while the database is away. It needs nothing else to show. */
export const UNAVAILABLE_PAGE = `<!doctype html>
<html lang="zh-Hans">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>503 - Service Unavailable</title>
<main style="font-family: system-ui, sans-serif; text-align: center; padding: 20vh 1.25rem 0">
  <p style="font-size: 6rem; font-weight: 700; color: #d9381e; margin: 0">503</p>
  <h1>网站暂时无法访问，请稍后重试</h1>
  <p lang="en">The site is unavailable for the moment. Please try again shortly.</p>
</main>
</html>
`;
