from django.urls import path

from game.views import daily, editor, gallery, journey, memory, play, records, settings, start

app_name = "game"

urlpatterns = [
    path("", play.page, name="play"),
    path("new/", start.new, name="new"),
    path("deal/<slug:slug>/<slug:difficulty>/<int:number>/", start.deal_link, name="deal_link"),
    path("deal/<slug:slug>/<slug:difficulty>/", start.without_number),
    path("deal/<slug:slug>/", start.without_number),
    path("layouts/", gallery.layouts, name="layouts"),
    path("layouts/<slug:slug>.svg", gallery.preview, name="preview"),
    path("daily/", daily.page, name="daily"),
    path("daily/<slug:written_day>/", daily.page, name="daily"),
    path("records/", records.page, name="records"),
    path("records/keepsakes/", records.all_keepsakes, name="keepsakes"),
    path("records/export/", records.export, name="export"),
    path("records/import/", records.add, name="import"),
    path("journey/", journey.chapter, name="journey"),
    path("journey/<int:number>/", journey.level, name="level"),
    path("settings/", settings.page, name="settings"),
    path("editor/", editor.page, name="editor"),
    path("memory/", memory.page, name="memory"),
    path("play/memory/", memory.act, name="memory_act"),
    path("play/tap/", play.tap, name="tap"),
    path("play/dealt/", start.dealt, name="dealt"),
    path("play/preferences/", settings.change, name="preferences"),
    path("play/faces/", settings.faces, name="faces"),
    path("play/choose/", gallery.choose, name="choose"),
    path("play/reset/", records.reset, name="reset"),
    # All that can take long, such as the dealer, is under this prefix, for a proxy to limit.
    path("play/think/", play.think, name="think"),
    path("play/think/advice/", play.advice, name="advice"),
    path("play/think/deal/", start.deal, name="deal"),
    path("play/think/import/", records.add, {"is_limited": True}, name="import_many"),
    path("play/think/editor/", editor.act, name="editor_act"),
    path("play/think/editor/open/", editor.open_file, name="editor_open"),
    path("play/think/editor/<slug:code>.css", editor.link_check, name="link_check"),
]
