import type { Sample } from '../hosting/sample';

const TOPICS = [
  {
    id: 'password',
    name: 'Reset a password',
    description: 'Helps someone who is locked out of their account to sign in again.',
    examples: ['I forgot my password'],
    cue: /password|locked|sign.?in|log.?in/i,
    advice: 'Choose "Forgot password" on the sign-in page. The link that you get lasts an hour.',
  },
  {
    id: 'network',
    name: 'Fix a connection',
    description: 'Troubleshoots the VPN and the office Wi-Fi.',
    examples: ['the VPN will not connect'],
    cue: /vpn|wi-?fi|network|connect/i,
    advice: 'Sign out of the VPN client, rejoin the Wi-Fi, and sign in again.',
  },
];

let tickets = 0;

export const helpdesk: Sample = {
  name: 'helpdesk',
  title: 'IT help desk',
  description: 'Answers common IT questions, and opens a support ticket for the rest.',
  agent: {
    skills: TOPICS.map(({ cue: _cue, advice: _advice, ...skill }) => ({ ...skill, tags: ['it'] })),
    answer: (text) =>
      TOPICS.find(({ cue }) => cue.test(text))?.advice ??
      `I have opened ticket ${++tickets} for you.`,
  },
};

/** It has the same skills, and so takes over when the first cannot be reached. */
export const nightDesk: Sample = {
  ...helpdesk,
  name: 'night-desk',
  title: 'IT help desk, night shift',
};
