/** Addresses inside the site. The router adds the language prefix. */
export const paths = {
  home: '/',
  about: '/about',
  support: '/after',
  contact: '/contact',
  downloads: '/download',
  solutions: '/solutions',
  products: '/products',
  privacy: '/privacy',
  portal: '/portal',
  report: '/report',
  registerDevice: '/devices/register',
  product: (id: number): string => `/products/${id}`,
  enquiry: (productId: number): string => `/contact?product=${productId}`,
};

/** A path taken from the address bar, such as `?next=`, or the fallback if it could lead off the site. */
export function localPath(target: string | null | undefined, fallback: string): string {
  // Browsers drop tabs and line breaks, and read "\" as "/".
  return target && /^\/(?!\/)[^\\\s]*$/.test(target) ? target : fallback;
}

export function telephoneLink(phone: string): string {
  const [firstNumber = ''] = /\+?[\d(][\d\s().-]*/.exec(phone.normalize('NFKC')) ?? [];
  return `tel:${firstNumber.replace(/[^\d+]/g, '')}`;
}
