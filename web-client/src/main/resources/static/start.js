import {main} from './gemfall.js';

main([]);
