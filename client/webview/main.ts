import './explorer.css';
import './views/play.css';
import { PALETTES, stylesheet } from '../../server/present/draw/styles.js';
import type { ExplorerEvent } from '../../server/protocol/explorer-messages.js';
import { Explorer, type PanelHost } from './explorer.js';

declare function acquireVsCodeApi(): PanelHost;

const drawingStyles = new CSSStyleSheet();
drawingStyles.replaceSync(stylesheet(PALETTES.editor));
document.adoptedStyleSheets = [drawingStyles];

const explorer = new Explorer(acquireVsCodeApi(), document.body);
window.addEventListener('message', ({ data }: MessageEvent<ExplorerEvent>) => explorer.receive(data));
