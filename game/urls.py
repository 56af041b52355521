from django.urls import path

from game.views import calendar, editor, gallery, journey, memory, menu, play, results, start

app_name = "game"

urlpatterns = [
    path("", play.table, name="table"),
    path("new/", start.new, name="new"),
    path("deal/<slug:slug>/<slug:difficulty>/<int:number>/", start.deal_link, name="deal_link"),
    path("layouts/", gallery.layouts, name="layouts"),
    path("layouts/<slug:slug>.svg", gallery.preview, name="preview"),
    path("daily/", calendar.day, name="daily"),
    path("daily/<slug:written_day>/", calendar.day, name="daily"),
    path("records/", results.records, name="records"),
    path("records/export/", results.export, name="export"),
    path("records/import/", results.add, name="import"),
    path("journey/", journey.chapter, name="journey"),
    path("journey/<int:number>/", journey.level, name="level"),
    path("settings/", menu.settings, name="settings"),
    path("editor/", editor.page, name="editor"),
    path("memory/", memory.table, name="memory"),
    path("play/memory/", memory.act, name="memory_act"),
    path("play/tap/", play.tap, name="tap"),
    path("play/dealt/", start.dealt, name="dealt"),
    path("play/preferences/", menu.change, name="preferences"),
    path("play/faces/", menu.faces, name="faces"),
    path("play/choose/", gallery.choose, name="choose"),
    path("play/reset/", results.reset, name="reset"),
    # All that runs the dealer or the solver is under this prefix, for a proxy to limit.
    path("play/think/", play.think, name="think"),
    path("play/think/advice/", play.advice, name="advice"),
    path("play/think/deal/", start.deal, name="deal"),
    path("play/think/editor/", editor.act, name="editor_act"),
    path("play/think/editor/open/", editor.open_file, name="editor_open"),
]
