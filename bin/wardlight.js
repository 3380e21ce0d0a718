#!/usr/bin/env node
import '../dist/apps/wardlight/main.js';
