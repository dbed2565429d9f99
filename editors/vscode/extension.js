// Starts `storydeck lsp`. All that it does for a writer is the server's work.
const {execFile} = require('node:child_process');
const vscode = require('vscode');
const {LanguageClient} = require('vscode-languageclient/node');

const SETTING = 'storydeck.path';
const documentSelector = [
  ...['yaml', 'json'].map(language => ({scheme: 'file', language})),
  // A rename edits these too, so the server must know of unsaved changes.
  {scheme: 'file', pattern: '**/translations/*.po'},
];
let client;
let outputChannel;
let turn = Promise.resolve();

// The client's own report of a missing program is a stack of errors that don't say what to do.
function canServe(command, cwd) {
  return new Promise(resolve => execFile(command, ['lsp', '--help'], {cwd}, error => resolve(!error)));
}

async function askForPath(command) {
  const words = `Storydeck can't run “${command} lsp”. Install or upgrade Storydeck, or set the path of its program.`;
  if (await vscode.window.showErrorMessage(words, 'Set the path')) {
    await vscode.commands.executeCommand('workbench.action.openSettings', SETTING);
  }
}

async function start() {
  const command = vscode.workspace.getConfiguration().get(SETTING) || 'storydeck';
  // Windows looks for a program in the current folder first, so that must be one that is trusted.
  const cwd = (vscode.workspace.isTrusted && vscode.workspace.workspaceFolders?.[0]?.uri.fsPath) || __dirname;
  if (!await canServe(command, cwd)) {
    askForPath(command);
    return;
  }
  const server = {command, args: ['lsp'], options: {cwd}};
  client = new LanguageClient('storydeck', 'Storydeck', server, {documentSelector, outputChannel});
  await client.start();
}

async function stop() {
  const running = client;
  client = undefined;
  if (running?.isRunning()) await running.stop();
}

function restart() {
  turn = turn.then(stop).then(start).catch(error => outputChannel.appendLine(String(error)));
  return turn;
}

exports.activate = context => {
  outputChannel = vscode.window.createOutputChannel('Storydeck');
  context.subscriptions.push(
    outputChannel,
    vscode.commands.registerCommand('storydeck.restart', restart),
    vscode.workspace.onDidChangeConfiguration(change => change.affectsConfiguration(SETTING) && restart()),
  );
  return restart();
};

exports.deactivate = stop;
