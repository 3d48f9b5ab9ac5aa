import { createHash } from 'node:crypto';
import type { Settings } from '@waypost/model';
import { PreparedDocument } from '../../platform/http/prepared-document';
import { ownUrls } from '../../platform/public-urls';
import { html, Markup } from './html';
import { advertisedLinks, linkHeader } from './links';
import { PAGE_SCRIPT } from './page-script';
import { PAGE_STYLE } from './page-style';

const LOGO = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#0f766e"/><path d="M16 5.5v21" stroke="#fff" stroke-opacity=".6" stroke-width="2" stroke-linecap="round"/><path d="M10 8h12.5l3.5 3.25-3.5 3.25H10z" fill="#fff"/><path d="M22 16.5H9.5L6 19.75 9.5 23H22z" fill="#99f6e4"/></svg>',
)}`;

const STYLE = new Markup(`<style>${PAGE_STYLE}</style>`);
const SCRIPT = new Markup(`<script type="module">${PAGE_SCRIPT}</script>`);

function hashSource(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

const POLICY = [
  "default-src 'none'",
  `style-src ${hashSource(PAGE_STYLE)}`,
  `script-src ${hashSource(PAGE_SCRIPT)}`,
  'img-src data:',
  // Auditors such as Lighthouse fetch robots.txt and the catalog as the page.
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export interface HtmlPage {
  title: string;
  description: string;
  main: Markup;
}

/** A page for visitors. It loads nothing, and can be read without its one script. */
export function pageDocument(settings: Settings, page: HtmlPage): PreparedDocument {
  return new PreparedDocument(layout(settings, page).source, {
    contentType: 'text/html; charset=utf-8',
    headers: {
      'content-security-policy': POLICY,
      link: linkHeader(settings),
      vary: 'Accept, Accept-Encoding',
    },
  });
}

function layout(settings: Settings, { title, description, main }: HtmlPage): Markup {
  const { host } = settings;
  const urls = ownUrls(host.publicUrl);
  const links = advertisedLinks(settings).map(
    ({ rel, href, type }) =>
      html`<link rel="${rel}" href="${href}" ${type && html`type="${type}"`} />`,
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <meta name="description" content="${description}" />
        <link rel="icon" href="${LOGO}" />
        ${links} ${STYLE}
      </head>
      <body>
        <header>
          <a class="brand" href="${urls.home}">
            <img src="${LOGO}" alt="" width="28" height="28" />${host.domain}
          </a>
          <nav aria-label="Site">
            ${host.documentationUrl && html`<a href="${host.documentationUrl}">Docs</a>`}
            <a href="${urls.apiDocs}">API</a>
            <a href="${urls.console}">Console</a>
          </nav>
        </header>
        <main>
          <h1>${title}</h1>
          <p class="lead">${description}</p>
          ${main}
        </main>
        <footer>Served by Waypost <a href="${urls.llms}">llms.txt</a></footer>
        ${SCRIPT}
      </body>
    </html>`;
}

export function snippetCard(title: string, note: string, snippet: string): Markup {
  return html`<li class="card">
    <h3>${title}</h3>
    <p>${note}</p>
    <pre tabindex="0" data-copy="this snippet">${snippet}</pre>
  </li>`;
}
