import './lib/zod-without-eval';
import './styles/tokens.css';
import './styles/base.css';
import './styles/layout.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { takeTokenFromAddress } from './api/token';
import { App } from './app/app';
import { applyTheme } from './app/theme';

takeTokenFromAddress();
addEventListener('hashchange', takeTokenFromAddress);
applyTheme();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
