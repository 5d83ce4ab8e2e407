# Packages that users may bring, and that are too large for `npm install`.
npm install --no-save --ignore-scripts --legacy-peer-deps @langchain/community@1 pg@8

# npm installs no optional peer into the package that declares it, so this one is linked in from a folder of its own.
mkdir -p .cache/transformers node_modules/@huggingface
npm install --prefix .cache/transformers --ignore-scripts @huggingface/transformers@4
ln -sfn "$PWD/.cache/transformers/node_modules/@huggingface/transformers" node_modules/@huggingface/transformers
