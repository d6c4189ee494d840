import { useTestApp } from '../../../../test/test-app';

const TOKEN = 'a-token-for-the-scraper';
let token = TOKEN;
const app = useTestApp({ env: () => ({ METRICS_TOKEN: token }) });
const scrape = (token: string) => app.visitor.with({ Authorization: `Bearer ${token}` }).get('/metrics/');

describe('metrics', () => {
  it('counts requests by route, never by path', async () => {
    for (const id of [987654, 987655]) await app.admin.get(`/customers/${id}/`).expect(404);
    const { text, type } = await scrape(TOKEN).expect(200);
    expect(type).toBe('text/plain');
    expect(text).toContain('_count{method="GET",route="/api/customers/:id",status="404"} 2');
    expect(text).not.toContain('customers/987654');
    expect(text).toMatch(/^beamdesk_jobs\{queue="scheduled",state="created"\} \d+$/m);
    expect(text).toMatch(/^process_resident_memory_bytes \d+$/m);
  });

  it('takes its own token and no other, not even a superuser’s', async () => {
    await app.visitor.get('/metrics/').expect(401);
    await scrape(`${TOKEN}x`).expect(401);
    await app.admin.get('/metrics/').expect(401);
  });

  it('is absent when no token is set', async () => {
    token = '';
    await app.restart();
    await scrape('undefined').expect(404);
  });
});
