import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { App } from './app';
import { connection } from './net/connection';
import { keepPageColoured } from './settings';

keepPageColoured();
connection.start();
render(<App />, document.getElementById('app') ?? document.body);
