import {main} from './gemfall.js';

// browser-check.js has run by now.
if (!document.querySelector('.unsupported')) main([]);
