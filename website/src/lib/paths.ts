import { PUBLIC_PATHS } from '@app/contract';

/** Addresses inside the site. The router adds the language prefix. */
export const paths = {
  ...PUBLIC_PATHS,
  portal: '/portal',
  report: '/report',
  registerDevice: '/devices/register',
  product: (id: number): string => `/products/${id}`,
  enquiry: (productId: number): string => `/contact?product=${productId}`,
};

export function telephoneLink(phone: string): string {
  const [firstNumber = ''] = /\+?[\d(][\d\s().-]*/.exec(phone.normalize('NFKC')) ?? [];
  return `tel:${firstNumber.replace(/[^\d+]/g, '')}`;
}

/** The positive whole number in a part of an address, if that is all it holds. */
export function idIn(text: string | null | undefined): number | undefined {
  return text && /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;
}
