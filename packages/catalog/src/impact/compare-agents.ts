import type { Capability, Interface } from '@waypost/model';
import { quoteSome } from './quote';

/** What the card of an agent that states none says. */
const DEFAULT_MODES = ['text/plain'];
const FEATURES = { streaming: 'streaming', pushNotifications: 'push notifications' };

export function lostFeatures(was: Interface, is: Interface): string[] {
  return (['streaming', 'pushNotifications'] as const)
    .filter((feature) => was.features[feature] && !is.features[feature])
    .map((feature) => `It no longer offers ${FEATURES[feature]}`);
}

/** The media types that an A2A agent takes for a skill, or without one as a whole. */
export function inputModesOf(iface: Interface, skill?: Capability): string[] {
  if (iface.protocol !== 'a2a') return [];
  return [skill?.inputModes, iface.inputModes].find((modes) => modes?.length) ?? DEFAULT_MODES;
}

export function lostModes(was: string[], is: string[]): string[] {
  if (was === is) return [];
  const kept = new Set(is.map(mediaType));
  const lost = was
    .map(mediaType)
    .filter((mode) => ![mode, `${mode.split('/', 1)[0]}/*`, '*/*'].some((one) => kept.has(one)));
  return lost.length > 0 ? [`It no longer takes input as ${quoteSome(lost)}`] : [];
}

/** Early cards wrote `text` alone. */
function mediaType(mode: string): string {
  const type = (mode.split(';', 1)[0] ?? '').trim().toLowerCase();
  return type === 'text' ? 'text/plain' : type;
}
