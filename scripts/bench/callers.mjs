import { PASSWORD } from './data-set.mjs';
import { call } from './server.mjs';

/** Gives the headers to call with. */
export async function logInAsAdmin(origin) {
  const login = await call(origin, {
    method: 'POST',
    path: '/api/auth/login/',
    body: { username: 'admin', password: PASSWORD },
  });
  const cookies = login.headers['set-cookie'].map((cookie) => cookie.split(';')[0]);
  return { Cookie: cookies.join('; '), 'X-CSRFToken': cookies[1].slice('csrftoken='.length) };
}

/** Headers for each kind of caller, and the records that paths can name. */
export async function logIn(server) {
  const post = (path, body, headers) => server.json({ method: 'POST', path: `/api${path}`, body, headers });
  const staff = await logInAsAdmin(server.origin);
  const read = (path) => server.json({ path: `/api${path}`, headers: staff });

  const { phone_number, auth_code } = await read('/customers/1/');
  const customer = {
    Authorization: `Bearer ${(await post('/customer-auth/login/', { phone_number, auth_code })).token}`,
  };
  const device = (await read('/devices/?customer=1')).find((each) => each.activation_code && each.is_active);
  const [{ url: label }] = await read(`/device-labels/?id=${device.id}`);
  const report = await post('/fault-reports/', {
    contact_name: '示例',
    phone_number: '13900000000',
    details: '示例故障',
  });
  const [{ id: customersOrder }] = await server.json({
    path: '/api/cust-as-order/recent/',
    headers: customer,
  });
  const [{ thumbnail }] = await server.json({ path: '/api/product-displays/list_public/' });
  return {
    headers: {
      public: {},
      staff,
      customer,
      device: {
        Authorization: `Device ${encodeURIComponent(device.serial_number)}:${device.activation_code}`,
      },
    },
    read,
    /** What to put in a path that does not take just any id. */
    known: {
      '/api/labels/{token}': label.split('/').at(-1),
      '/api/order-links/{token}': report.token,
      '/api/cust-as-order/{id}': customersOrder,
      '/api/cust-devices/{id}': device.id,
      '/api/devices/{id}/license': device.id,
      '/api/media/{path}': thumbnail?.url.slice('/api/media/'.length),
    },
  };
}
