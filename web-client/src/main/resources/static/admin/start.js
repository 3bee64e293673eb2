import {main} from './admin.js';

main([]);
