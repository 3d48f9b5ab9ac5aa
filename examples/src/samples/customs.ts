import type { Sample } from '../hosting/sample';

const DUTY_FREE_USD = 150;
const DUTY_RATE = 0.04;

export const customs: Sample = {
  name: 'customs',
  title: 'Customs broker',
  description: 'Estimates the import duty on goods that cross a border.',
  agent: {
    skills: [
      {
        id: 'duty',
        name: 'Estimate import duty',
        description: 'Works out the customs duty from the value of the goods, at a sample tariff.',
        tags: ['customs', 'trade'],
        examples: ['how much import duty is due on goods worth 400 USD'],
      },
    ],
    answer(text) {
      const value = Number(/\d+(?:\.\d+)?/.exec(text.replaceAll(',', ''))?.[0]);
      if (Number.isNaN(value)) return 'What are the goods worth, in USD?';
      if (value <= DUTY_FREE_USD) return `None: goods up to ${DUTY_FREE_USD} USD are duty free.`;
      return `About ${(value * DUTY_RATE).toFixed(2)} USD on goods worth ${value} USD.`;
    },
  },
};
