import './lib/zod-without-eval';
import './styles/tokens.css';
import './styles/base.css';
import './styles/layout.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { finishSignIn, isBackFromIssuer } from './api/sso-redirect';
import { takeTokenFromAddress } from './api/token';
import { App } from './app/app';
import { applyTheme } from './app/theme';

takeTokenFromAddress();
addEventListener('hashchange', takeTokenFromAddress);
applyTheme();

const root = createRoot(document.getElementById('root')!);
const app = (
  <StrictMode>
    <App />
  </StrictMode>
);

if (isBackFromIssuer()) {
  root.render(
    <p className="sign-in soft" role="status">
      Signing in…
    </p>,
  );
  void finishSignIn().finally(() => root.render(app));
} else root.render(app);
