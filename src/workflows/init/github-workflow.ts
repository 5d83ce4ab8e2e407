/** A GitHub Actions workflow that runs a pipeline, named from the repository's root, nightly and on pull requests. */
export function githubWorkflow(pipelinePath: string): string {
  const expression = (text: string): string => `\${{ ${text} }}`;
  // GitHub expands expressions even inside quotes, so an opening one is spelt as an expression that gives it back.
  const pipeline = JSON.stringify(pipelinePath.replaceAll("\\", "/").replaceAll("${{", () => expression("'${{'")));
  const cacheKey = `ragtriage-${expression("github.run_id")}-${expression("github.run_attempt")}`;
  return `name: ragtriage

on:
  schedule:
    - cron: "17 2 * * *" # UTC
  pull_request:
  workflow_dispatch:

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: ragtriage-${expression("github.ref")}
  cancel-in-progress: ${expression("github.event_name == 'pull_request'")}

jobs:
  evaluate:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # ragtriage must be among the dependencies in package.json.
      - run: npm ci

      - name: Restore the history and the judge cache
        uses: actions/cache/restore@v5
        with:
          path: reports
          key: ${cacheKey}
          restore-keys: ragtriage-

      - name: Evaluate
        env:
          PIPELINE: ${pipeline}
          # Add each variable that the pipeline reads, such as a judge's key or a webhook's URL.
          RAGTRIAGE_JUDGE_API_KEY: ${expression("secrets.RAGTRIAGE_JUDGE_API_KEY")}
          OPENAI_API_KEY: ${expression("secrets.OPENAI_API_KEY")}
        run: |
          touch "$RUNNER_TEMP/started"
          if [ "$GITHUB_EVENT_NAME" = pull_request ]; then
            node_modules/.bin/ragtriage run "$PIPELINE" --baseline last-passing
          else
            node_modules/.bin/ragtriage schedule "$PIPELINE" --once
          fi

      # A pull request reads the history and never adds to it.
      - name: Save the history and the judge cache
        if: always() && github.event_name != 'pull_request'
        uses: actions/cache/save@v5
        with:
          path: reports
          key: ${cacheKey}

      - name: Post the summary
        id: summary
        if: ${expression("!cancelled()")}
        env:
          GH_TOKEN: ${expression("github.token")}
          # Empty unless this is a pull request whose token may comment, which a fork's may not.
          PULL_REQUEST: ${expression("github.event.pull_request.head.repo.full_name == github.repository && github.event.pull_request.html_url || ''")}
        run: |
          summary=$(find reports -name summary.md -newer "$RUNNER_TEMP/started" 2>/dev/null | head -n 1)
          [ -n "$summary" ] || exit 0
          cat "$summary" >> "$GITHUB_STEP_SUMMARY"
          echo "run=$(dirname "$summary")" >> "$GITHUB_OUTPUT"
          if [ -n "$PULL_REQUEST" ]; then
            gh pr comment "$PULL_REQUEST" --body-file "$summary" --edit-last --create-if-none ||
              echo "::warning::The summary could not be posted as a comment."
          fi

      - name: Keep the report
        if: ${expression("!cancelled() && steps.summary.outputs.run")}
        uses: actions/upload-artifact@v6
        with:
          name: ragtriage-report-${expression("github.run_attempt")}
          path: |
            ${expression("steps.summary.outputs.run")}
            reports/*/index.html
`;
}
