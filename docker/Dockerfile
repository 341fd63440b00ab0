FROM ros:jazzy-ros-base-noble
SHELL ["/bin/bash", "-c"]

# Harmonic comes from Gazebo's own packages: the copy that ROS 2 carries has no Python bindings.
ADD --chmod=644 https://packages.osrfoundation.org/gazebo.gpg /usr/share/keyrings/gazebo.gpg
RUN echo "deb [signed-by=/usr/share/keyrings/gazebo.gpg] https://packages.osrfoundation.org/gazebo/ubuntu-stable noble main" \
      > /etc/apt/sources.list.d/gazebo.list \
 && apt-get update \
 && apt-get install -y --no-install-recommends \
      gz-harmonic libegl1 libegl-mesa0 libgl1-mesa-dri python3-pip \
      ros-jazzy-marine-acoustic-msgs ros-jazzy-rviz2 ros-jazzy-vision-msgs \
 && rm -rf /var/lib/apt/lists/*

WORKDIR /periscope
COPY pyproject.toml ./
# Beside Ubuntu's own Python packages, not over them. Jazzy's messages are built against NumPy 1.26.
RUN python3 -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" \
      > /tmp/requirements.txt \
 && pip install --no-cache-dir --break-system-packages --target /opt/periscope-python "numpy==1.26.*" -r /tmp/requirements.txt
ENV PYTHONPATH=/opt/periscope-python ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST GZ_IP=127.0.0.1

COPY . .
RUN source /opt/ros/jazzy/setup.bash && colcon build

ENTRYPOINT ["/bin/bash", "-c", "source /periscope/install/setup.bash && exec \"$@\"", "--"]
STOPSIGNAL SIGINT
CMD ["ros2", "launch", "periscope", "full.launch.py"]
