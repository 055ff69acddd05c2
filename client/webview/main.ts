import './explorer.css';
import type { ToPanel } from '../../server/protocol/explorer-messages.js';
import { Explorer, type PanelHost } from './explorer.js';

declare function acquireVsCodeApi(): PanelHost;

const explorer = new Explorer(acquireVsCodeApi(), document.body);
window.addEventListener('message', ({ data }: MessageEvent<ToPanel>) => explorer.receive(data));
