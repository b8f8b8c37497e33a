"""Chat goes through the table's socket, and has no page of its own."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
