# The editors' grammar is run by the tokenizer of VS Code.
if ! command -v npm >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends nodejs npm
fi
cd editors/textmate
npm install --no-audit --no-fund
npm test
