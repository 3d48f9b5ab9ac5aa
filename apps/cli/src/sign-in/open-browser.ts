import { spawn } from 'node:child_process';

/** Tries to show an http(s) URL. The user is shown it too, so a failure needs no message. */
export function openBrowser(url: URL, env: NodeJS.ProcessEnv): void {
  const [program, ...args] = openerOf(env);
  if (!program) return;
  spawn(program, [...args, url.href], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

function openerOf(env: NodeJS.ProcessEnv): string[] {
  if (env.BROWSER) return [env.BROWSER];
  // Over SSH, these would open a window on a screen that the user does not see.
  if (process.platform === 'darwin') return env.SSH_CONNECTION ? [] : ['open'];
  if (process.platform === 'win32')
    return env.SSH_CONNECTION ? [] : ['rundll32', 'url.dll,FileProtocolHandler'];
  return env.DISPLAY || env.WAYLAND_DISPLAY ? ['xdg-open'] : [];
}
