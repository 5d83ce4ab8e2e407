# The report's browser tests. Without the font, Chinese text has no true width.
if ! command -v chromium >/dev/null || ! dpkg -s fonts-noto-cjk >/dev/null 2>&1; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-noto-cjk fonts-liberation
fi
CHROMIUM_PATH=$(command -v chromium)
export CHROMIUM_PATH
