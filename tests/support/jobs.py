from dicehall.services import jobs


def kinds_waiting(hall):
    """The kind of each job that is stored, due or not."""
    return [job.kind for kind in jobs.kinds_of(hall).values() for job in jobs.waiting(hall, kind)]
