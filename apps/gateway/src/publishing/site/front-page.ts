import { EXCERPT, shorten } from '@waypost/cards';
import { isOpen, parseHttpUrl } from '@waypost/model';
import type { Service, Settings } from '@waypost/model';
import { ownUrls } from '../../platform/public-urls';
import { html } from './html';
import type { Markup } from './html';
import { entryPointsOf } from './links';
import { snippetCard } from './page';
import type { HtmlPage } from './page';
import { listWithin } from './service-list';
import type { ListedService } from './service-list';
import { mcpHostConfig, routeCommand } from './snippets';
import { hostSummary } from './text-files';

const SHOWN_CAPABILITIES = 6;
const SHOWN_SERVICES = 12;
const SEARCHED_CHARACTERS = 1000;

export function frontPage(settings: Settings, services: ListedService[]): HtmlPage {
  const example = services.find(({ examples }) => examples.length > 0)?.examples[0];
  const need = example === undefined ? 'what you need done' : shorten(example, EXCERPT.query);
  const entryPoints = entryPointsOf(settings).map(
    ({ name, url, note }) => html`<li><a href="${url}">${name}</a> ${note}</li>`,
  );
  const snippets = [
    snippetCard(
      'From an MCP host',
      'Add one server, and your assistant can find all the others.',
      mcpHostConfig(settings, 'mcpServers'),
    ),
    snippetCard(
      'From your own code',
      'Say what you need, and get the service to call and how to call it.',
      routeCommand(settings, need),
    ),
  ];
  const consoleUrl = ownUrls(settings.host.publicUrl).console;
  const { items, leftOut } = listWithin(
    services.toSorted(byDisplayedName),
    (service) => serviceCard(service, consoleUrl),
    ({ source }) => source,
  );
  const listed =
    services.length > 0
      ? serviceList(items)
      : html`<div class="card"><p>No public services are listed yet.</p></div>`;
  const main = html`
    <h2>Connect</h2>
    <ul class="grid wide">
      ${snippets}
    </ul>
    <h2>Services <span>${services.length}</span></h2>
    ${listed}
    ${leftOut > 0 && html`<p>${leftOut} more can be found in <a href="${consoleUrl}services">the console</a>.</p>`}
    <h2>Machine access</h2>
    <ul class="rows">
      ${entryPoints}
    </ul>
  `;
  return { title: settings.host.name, description: hostSummary(settings), main };
}

/** The page's script shows the hidden controls, and takes the rest out of their `<details>`. */
function serviceList(cards: Markup[]): Markup {
  const rest = cards.slice(SHOWN_SERVICES);
  return html`
    <input
      id="search"
      type="search"
      aria-label="Search the services"
      placeholder="Search by name, tool or tag"
      hidden
    />
    <ul id="services" class="grid">
      ${cards.slice(0, SHOWN_SERVICES)}
    </ul>
    ${
      rest.length > 0 &&
      html`<details id="rest">
        <summary>Show the other ${rest.length}</summary>
        <ul class="grid">
          ${rest}
        </ul>
      </details>`
    }
    <div class="paging">
      <p id="count" role="status"></p>
      <button id="more" hidden>Show more</button>
    </div>
  `;
}

function displayedName({ title, name }: Service): string {
  return shorten(title ?? name, EXCERPT.name);
}

function byDisplayedName(a: Service, b: Service): number {
  return displayedName(a).localeCompare(displayedName(b), 'en');
}

function serviceCard(service: Service, consoleUrl: string): Markup {
  const { description, interfaces, maturity } = service;
  const title = displayedName(service);
  const badges = interfaces.map(
    ({ protocol }) => html`<span class="badge ${protocol}">${protocol.toUpperCase()}</span>`,
  );
  const notes = [
    ...(maturity && maturity !== 'stable' ? [maturity] : []),
    ...(interfaces.every(({ auth }) => isOpen(auth)) ? [] : ['sign-in']),
  ];
  const words = [service.name, ...service.tags, ...capabilityNames(service)].join(' ');
  return html`<li class="card" data-words="${shorten(words, SEARCHED_CHARACTERS)}">
    <div class="title">
      <h3>${title}</h3>
      ${notes.map((note) => html`<span class="badge">${note}</span>`)} ${badges}
    </div>
    ${description && description !== title && html`<p class="summary">${description}</p>`}
    ${capabilityChips(service)}
    <ul class="endpoints" aria-label="Endpoints">
      ${interfaces.map(({ endpoint }) => endpoint && html`<li><span data-copy="this address">${endpoint}</span></li>`)}
    </ul>
    <div class="links">
      ${link('Connect', `${consoleUrl}services/${encodeURIComponent(service.name)}/connect`)}
      ${link('AI Card', service.cardUrl)}
      ${interfaces.map((iface) => link(`${iface.protocol.toUpperCase()} card`, iface.cardUrl))}
      ${link('Docs', service.documentationUrl)}
    </div>
  </li>`;
}

function capabilityNames({ interfaces }: Service): string[] {
  return [...new Set(interfaces.flatMap((iface) => iface.capabilities.map(({ name }) => name)))];
}

function capabilityChips(service: Service): Markup | false {
  const names = capabilityNames(service);
  const more = names.length - SHOWN_CAPABILITIES;
  const chips = [
    ...names.slice(0, SHOWN_CAPABILITIES).map((name) => shorten(name, EXCERPT.word)),
    ...(more > 0 ? [`+${more} more`] : []),
  ];
  return (
    chips.length > 0 &&
    html`<ul class="chips" aria-label="Capabilities">
      ${chips.map((chip) => html`<li>${chip}</li>`)}
    </ul>`
  );
}

/** A service's own words may contain any scheme, and only a web address becomes a link. */
function link(text: string, address: string | undefined): Markup | undefined {
  const url = parseHttpUrl(address ?? '');
  return url && html`<a href="${url.href}">${text}</a>`;
}
