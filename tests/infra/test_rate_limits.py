from unittest import mock

from django.core.cache import cache
from redis import RedisError

from infra.rate_limits import RateLimit


def test_a_limit_holds_while_redis_is_away():
    limit = RateLimit("without-redis", limit=2, seconds=600)
    with mock.patch.object(cache, "add", side_effect=RedisError):
        assert [limit.allows(who) for who in ("ana", "ana", "ana", "ben")] == [True, True, False, True]
