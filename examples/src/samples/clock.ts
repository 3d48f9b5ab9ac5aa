import { DAY_MS } from '@waypost/model';
import { z } from 'zod';
import { READ_ONLY, textResult } from '../hosting/sample';
import type { Sample } from '../hosting/sample';

function timeIn(city: string): string {
  const suffix = `/${city.trim().replaceAll(' ', '_')}`.toLowerCase();
  const timeZone = Intl.supportedValuesOf('timeZone').find((zone) =>
    `/${zone}`.toLowerCase().endsWith(suffix),
  );
  if (!timeZone) throw new Error(`No time zone is named after ${city}. Try Tokyo or New York.`);
  const now = new Date().toLocaleString('en-GB', {
    timeZone,
    dateStyle: 'full',
    timeStyle: 'short',
  });
  return `${now} (${timeZone})`;
}

export const clock: Sample = {
  name: 'clock',
  title: 'World clock',
  description: 'Tells the local time around the world, and counts days between dates.',
  tools(server) {
    server.registerTool(
      'local_time',
      {
        description: 'Tells the current time and date in a city or time zone.',
        inputSchema: z.object({ city: z.string().describe('Such as Tokyo') }),
        annotations: READ_ONLY,
      },
      ({ city }) => textResult(timeIn(city)),
    );
    server.registerTool(
      'days_between',
      {
        description: 'Counts the calendar days from one date to another.',
        inputSchema: z.object({ from: z.iso.date(), to: z.iso.date() }),
        annotations: READ_ONLY,
      },
      ({ from, to }) => textResult(`${(Date.parse(to) - Date.parse(from)) / DAY_MS} days`),
    );
  },
};
