from django.contrib import admin
from django.db import models

from games.features.operating.models import Notice
from infra.forms import DAY_OR_MOMENT


@admin.register(Notice)
class NoticeAdmin(admin.ModelAdmin[Notice]):
    list_display = ["text", "until"]
    formfield_overrides = {models.DateTimeField: DAY_OR_MOMENT}
