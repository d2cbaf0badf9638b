// The build for `npm start`, whose user is waiting for an address.
import { runQuietly } from './quietly.js';

runQuietly('Building Spieltisch…', 'npm run build');
