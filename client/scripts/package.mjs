// `npm run package`
import { installAndBuild, writeVsix } from './project.mjs';

installAndBuild();
writeVsix();
