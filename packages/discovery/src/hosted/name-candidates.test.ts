import { serviceName } from './detect';
import { nameCandidates } from './name-candidates';

it.each([
  ['http://127.0.0.1:5310/mcp', undefined, 'mcp-5310'],
  ['http://[::1]:5311/mcp', undefined, 'mcp-5311'],
  ['http://10.0.0.7:80/mcp', undefined, 'mcp-10-0-0-7'],
  ['http://127.0.0.1:5310/billing/v2/mcp', undefined, 'billing'],
  ['https://mcp.ledger.example/Zq81xKp02LmT7vR4/sse', undefined, 'ledger'],
  ['http://billing.finance.svc:8080/mcp', undefined, 'billing'],
  ['http://orders:8000/openapi.json', 'FastAPI', 'orders'],
  ['https://api.shop.example/stock/v1/openapi.json', undefined, 'stock'],
  ['https://git.example/skills/release-notes/SKILL.md', undefined, 'release-notes'],
  ['http://orders:8000/mcp', 'Order Desk', 'order-desk'],
  ['http://localhost:8000/mcp', 'mcp-server', 'mcp-server'],
])('names %s, which calls itself %s, %s', (url, stated, name) => {
  expect(serviceName(...nameCandidates(url, stated, 'mcp'))).toBe(name);
});
