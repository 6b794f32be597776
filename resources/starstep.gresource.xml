<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/starstep/Starstep">
    <file>style.css</file>
    <file>dark.css</file>
    <file>stark.css</file>
    <file>stark-dark.css</file>
    <file>audit-pane.ui</file>
    <file>audit-progress.ui</file>
    <file>breakpoint-row.ui</file>
    <file>breakpoints-page.ui</file>
    <file>card.ui</file>
    <file>case-row.ui</file>
    <file>cases.ui</file>
    <file>chooser.ui</file>
    <file>compare-page.ui</file>
    <file>edit-bar.ui</file>
    <file>export-dialog.ui</file>
    <file>editor.ui</file>
    <file>heuristic-page.ui</file>
    <file>keys.ui</file>
    <file>lesson-panel.ui</file>
    <file>lists-page.ui</file>
    <file>new-dialog.ui</file>
    <file>quiz-bar.ui</file>
    <file>prompt.ui</file>
    <file>setup-page.ui</file>
    <file>slide-bar.ui</file>
    <file>state-page.ui</file>
    <file>tables-bar.ui</file>
    <file>transport.ui</file>
    <file>window.ui</file>
    <file>examples/all-dots.txt</file>
    <file>examples/eight.txt</file>
    <file>examples/fifteen.txt</file>
    <file>examples/knights.txt</file>
    <file>examples/kth-paths.txt</file>
    <file>examples/kth-walks.txt</file>
    <file>examples/pancakes.txt</file>
    <file>examples/reopening.txt</file>
    <file>examples/roads.txt</file>
    <file>examples/rotation.txt</file>
    <file>examples/swamp.txt</file>
    <file>examples/trap.txt</file>
    <file>lessons/01-bfs-and-astar.starstep</file>
    <file>lessons/02-costs.starstep</file>
    <file>lessons/03-greedy.starstep</file>
    <file>lessons/04-better-heuristics.starstep</file>
    <file>lessons/05-overestimating.starstep</file>
    <file>lessons/06-reopening.starstep</file>
    <file>lessons/07-ties.starstep</file>
    <file>lessons/08-iterative-deepening.starstep</file>
    <file>lessons/09-inventing.starstep</file>
    <file>lessons/10-kth-paths.starstep</file>
    <file>lessons/11-weighted-astar.starstep</file>
    <file>lessons/12-find-the-bug.starstep</file>
    <file alias="icons/scalable/apps/io.github.starstep.Starstep.svg">icons/io.github.starstep.Starstep.svg</file>
    <file alias="icons/scalable/actions/dice-symbolic.svg">icons/dice-symbolic.svg</file>
    <file alias="icons/scalable/actions/export-symbolic.svg">icons/export-symbolic.svg</file>
    <file alias="icons/scalable/actions/linked-symbolic.svg">icons/linked-symbolic.svg</file>
    <file alias="icons/scalable/actions/pencil-symbolic.svg">icons/pencil-symbolic.svg</file>
    <file alias="icons/scalable/actions/predict-symbolic.svg">icons/predict-symbolic.svg</file>
    <file alias="icons/scalable/actions/present-symbolic.svg">icons/present-symbolic.svg</file>
    <file alias="icons/scalable/actions/redo-symbolic.svg">icons/redo-symbolic.svg</file>
    <file alias="icons/scalable/actions/step-back-symbolic.svg">icons/step-back-symbolic.svg</file>
    <file alias="icons/scalable/actions/step-layer-symbolic.svg">icons/step-layer-symbolic.svg</file>
    <file alias="icons/scalable/actions/step-out-symbolic.svg">icons/step-out-symbolic.svg</file>
    <file alias="icons/scalable/actions/step-over-symbolic.svg">icons/step-over-symbolic.svg</file>
    <file alias="icons/scalable/actions/step-symbolic.svg">icons/step-symbolic.svg</file>
    <file alias="icons/scalable/actions/undo-symbolic.svg">icons/undo-symbolic.svg</file>
  </gresource>
</gresources>
